"""Tables as people save them: one reader behind the business folder and `atiende import`."""
