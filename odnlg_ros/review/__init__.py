"""The curator's page: `odnlg review`."""
