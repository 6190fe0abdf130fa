lorraine --kiosk --idle 60
