"""Platform adapters. They translate, hand over and deliver."""
