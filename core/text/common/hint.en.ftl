hint-failed = The hint could not be worked out. Please ask again.
