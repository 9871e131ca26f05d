"""Pictures of results. They need matplotlib, and no display. Start from `plotting.plot`."""
