from tictacdice.cli.main import main

raise SystemExit(main())
