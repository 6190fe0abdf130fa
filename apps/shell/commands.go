package shell

import (
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

// A command is a template, and a function of the arguments that match it.
type command struct {
	name, template string
	run            func(*shell, dos.Args) error
	keepsCode      bool // it leaves the last return code, for an If to test
	takesLine      bool // its arguments are a command line, redirections and all
}

// internalCommands returns the commands that are built into the Shell.
func internalCommands() []command {
	return []command{
		{name: "Alias", template: "NAME,STRING/F", run: (*shell).alias, takesLine: true},
		{name: "Ask", template: "PROMPT/A", run: (*shell).ask},
		{name: "CD", template: "DIR", run: (*shell).cd},
		{name: "Echo", template: "STRING/M,NOLINE/S,FIRST/K/N,LEN/K/N,TO/K", run: (*shell).echo},
		{name: "Else", run: (*shell).runElse, keepsCode: true},
		{name: "EndCLI", run: (*shell).endCLI},
		{name: "EndIf", run: (*shell).requireScript, keepsCode: true},
		{name: "EndShell", run: (*shell).endCLI},
		{name: "EndSkip", run: (*shell).requireScript, keepsCode: true},
		{name: "FailAt", template: "RCLIM/N", run: (*shell).setFailAt},
		{name: "Get", template: "NAME/A", run: (*shell).get},
		{name: "GetEnv", template: "NAME/A", run: (*shell).getEnv},
		{name: "If", template: "NOT/S,WARN/S,ERROR/S,FAIL/S,,EQ/K,GT/K,GE/K,VAL/S,EXISTS/K", run: (*shell).runIf, keepsCode: true},
		{name: "Lab", template: "LABEL", run: (*shell).requireScript, keepsCode: true},
		{name: "NewCLI", template: "WINDOW,FROM", run: (*shell).newWindow},
		{name: "NewShell", template: "WINDOW,FROM", run: (*shell).newWindow},
		{name: "Path", template: "PATH/M,ADD/S,SHOW/S,RESET/S,REMOVE/S,QUIET/S", run: (*shell).setPath},
		{name: "Prompt", template: "PROMPT", run: (*shell).setPrompt},
		{name: "Quit", template: "RC/N", run: (*shell).quit},
		{name: "Run", template: "COMMAND/F", run: (*shell).runInBackground, takesLine: true},
		{name: "Set", template: "NAME,STRING/F", run: (*shell).set},
		{name: "SetEnv", template: "NAME/A,STRING/F", run: (*shell).setEnv},
		{name: "Skip", template: "LABEL,BACK/S", run: (*shell).skip, keepsCode: true},
		{name: "UnAlias", template: "NAME/A", run: (*shell).unAlias},
		{name: "UnSet", template: "NAME/A", run: (*shell).unSet},
		{name: "UnSetEnv", template: "NAME/A", run: (*shell).unSetEnv},
		{name: "Why", run: (*shell).why},
	}
}

// fileCommands returns the commands that are files in C:.
func fileCommands() []command {
	return []command{
		{name: "Assign", template: "NAME,TARGET/M,LIST/S,EXISTS/S,DEFER/S,PATH/S,ADD/S,REMOVE/S,VOLS/S,DIRS/S,DEVICES/S", run: (*shell).assign},
		{name: "Avail", template: "CHIP/S,FAST/S,TOTAL/S,FLUSH/S", run: (*shell).avail},
		{name: "Break", template: "PROCESS/A/N,ALL/S,C/S,D/S,E/S,F/S", run: (*shell).sendBreak},
		{
			name: "Copy", run: (*shell).copy,
			template: "FROM/M,TO/A,ALL/S,QUIET/S,BUF=BUFFER/K/N,CLONE/S,DATES/S,NOPRO/S,COM/S,NOREQ/S",
		},
		{name: "Date", template: "DAY,DATE,TIME,TO=VER/K", run: (*shell).date},
		{name: "Delete", template: "FILE/M/A,ALL/S,QUIET/S,FORCE/S", run: (*shell).delete},
		{name: "Dir", template: "DIR,OPT/K,ALL/S,DIRS/S,FILES/S", run: (*shell).dir},
		{name: "Eval", template: "VALUE1/A,OP,VALUE2/M,TO/K", run: (*shell).eval},
		{name: "Execute", template: "FILE/A,/F", run: (*shell).execute},
		{name: "Filenote", template: "FILE/A,COMMENT,ALL/S,QUIET/S", run: (*shell).filenote},
		{name: "Info", template: "DEVICE", run: (*shell).info},
		{
			name: "List", run: (*shell).list,
			template: "DIR/M,P=PAT/K,DATES/S,NODATES/S,TO/K,SUB/K,SINCE/K,UPTO/K,QUICK/S,BLOCK/S,NOHEAD/S,FILES/S,DIRS/S,LFORMAT/K,ALL/S",
		},
		{name: "LoadWB", template: "-DEBUG/S,DELAY/S,CLEANUP/S,NEWPATH/S", run: (*shell).loadWB},
		{name: "MakeDir", template: "NAME/M", run: (*shell).makeDir},
		{name: "Protect", template: "FILE/A,FLAGS,ADD/S,SUB/S,ALL/S,QUIET/S", run: (*shell).protect},
		{name: "Rename", template: "FROM/A/M,TO=AS/A,QUIET/S", run: (*shell).rename},
		{name: "Search", template: "FROM/M,SEARCH/A,ALL/S,NONUM/S,QUIET/S,QUICK/S,FILE/S,PATTERN/S", run: (*shell).search},
		{name: "Status", template: "PROCESS/N,FULL/S,TCB/S,CLI=ALL/S,COM=COMMAND/K", run: (*shell).status},
		{name: "Type", template: "FROM/A/M,TO/K,OPT/K,HEX/S,NUMBER/S", run: (*shell).typeFiles},
		{name: "Version", template: "NAME,VERSION/N,REVISION/N,FILE/S,FULL/S,RES/S", run: (*shell).version},
		{name: "Wait", template: "TIME/N,SEC=SECS/S,MIN=MINS/S,UNTIL/K", run: (*shell).wait},
		{name: "Which", template: "FILE/A,NORES/S,RES/S,ALL/S", run: (*shell).which},
	}
}

func findCommand(commands []command, name string) (command, bool) {
	if i := slices.IndexFunc(commands, func(c command) bool { return strings.EqualFold(c.name, name) }); i >= 0 {
		return commands[i], true
	}
	return command{}, false
}

func (s *shell) runCommand(c command, line string) error {
	args, err := dos.ReadArgs(c.template, line, s.in, s.out)
	if err != nil {
		return err
	}
	if err := c.run(s, args); err != nil {
		return err
	}
	return s.out.err
}
