"""Qt Widgets: draws what the model emits."""
