"""The report on a check: a page that looks like the article, with each verdict on its figure."""
