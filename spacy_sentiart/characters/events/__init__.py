"""Events: what the people of a book feel, do to each other, undergo and are called."""
