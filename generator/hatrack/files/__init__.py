"""Files to models: reading and checking a campaign, and writing files safely."""
