"""What the racing screens say while the simulator works."""

WORKING = "Running the races… The first time, the simulator takes some seconds to compile."
