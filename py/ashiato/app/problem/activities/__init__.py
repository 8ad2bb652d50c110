"""It has only Code."""
