from verdict_court.cli import main

main()
