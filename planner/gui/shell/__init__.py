"""The application around the pages: the window, its menus, files and settings."""
