"""What surrounds and interrupts a story: licences, notes, captions, adverts and page furniture."""
