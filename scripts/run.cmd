@py -3 "%~dp0tasks.py" run %*
