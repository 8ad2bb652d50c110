import sys

from ashiato.cli.main import main

sys.exit(main())
