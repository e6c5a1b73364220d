"""The way in to the first ride."""

from textual_ui.racing.first_ride.screen import FirstRideScreen

first_ride = FirstRideScreen
