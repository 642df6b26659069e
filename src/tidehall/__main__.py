from tidehall.cli import main

main()
