"""Tokenizer, storage and extensions: the code that knows about a Doc."""
