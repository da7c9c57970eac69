"""The records that the stages share, such as a campaign, a game and an adventure."""
