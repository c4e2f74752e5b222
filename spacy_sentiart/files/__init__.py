"""Bytes, tables and archives in; output that appears whole or not at all."""
