"""The application and its window: menus, header and the way between pages."""
