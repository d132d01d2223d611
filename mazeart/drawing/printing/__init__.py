"""What printers need: page boxes, their rules, and big pages split over small sheets."""
