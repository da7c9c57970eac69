"""HTML to PDF, and PDFs joined. Importing `steps` loads neither a printer nor pypdf."""
