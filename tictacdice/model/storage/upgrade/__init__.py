"""The one place that reads what older versions stored."""
