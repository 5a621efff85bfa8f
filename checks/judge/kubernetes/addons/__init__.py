"""The add-ons that nodes depend on, and the webhooks that can refuse their pods."""
