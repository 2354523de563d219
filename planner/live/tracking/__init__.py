"""What the messages, menus and status lines say about the hero."""
