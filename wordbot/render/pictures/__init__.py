"""What every picture is drawn with: plain data in, an encoded image out."""
