"""The ways to the app: a window or a browser on our server, the offline site, a native build."""
