"""The widgets' Python side. Import each widget from its own module, so that a page loads only what it shows."""
