"""The odnlg command: thin shells."""
