"""What all commands share: options, outputs and saved JSON."""
