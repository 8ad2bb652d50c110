"""What is imported, fetched or built only once it is needed."""
