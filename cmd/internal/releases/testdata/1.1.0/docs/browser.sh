lorraine web --out public/amiga
