"""`python -m lanterne`."""

from lanterne.main import main

if __name__ == "__main__":
    main()
