"""Following people through the text: pronouns, descriptions, speakers and addressees."""
