"""The tabs. Each shows reports of the document, and only while it is visible."""
