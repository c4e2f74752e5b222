"""Books in, tables and plots out."""
