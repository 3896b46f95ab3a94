"""All players in one table, for a teacher."""
