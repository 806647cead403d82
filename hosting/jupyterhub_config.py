"""JupyterHub with the app as each user's first page. Add your own authenticator and spawner: see docs/hosting.md."""

c = get_config()  # noqa: F821

# The users' environment needs hearts-learn and jupyter-server-proxy, which offers the app at /user/NAME/hearts/.
c.Spawner.default_url = "/hearts/"
c.Spawner.http_timeout = 120
# The app gives each user's progress a folder in their own home, so nothing here may set HEARTS_LEARN_HOME for all.
