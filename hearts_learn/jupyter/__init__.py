"""The Jupyter host: each screen as an ipywidget, for JupyterLab and Voila."""
