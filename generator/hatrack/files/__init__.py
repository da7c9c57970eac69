"""Files to models: reading a campaign, and writing to one."""
