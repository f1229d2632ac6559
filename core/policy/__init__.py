"""Who a person is, what they may see, and the one place that turns a plan into SQL."""
