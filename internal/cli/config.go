package cli

import (
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"
)

type configCmd struct{ configured }

func (cmd *configCmd) Run(env *Env, flags source) error {
	c, _, err := cmd.loadHost(flags)
	if err != nil {
		return err
	}
	_, err = io.WriteString(env.Stdout, c.asFile())
	return err
}

const filePreface = `Settings for sshindig. A flag beats a SSHINDIG_ variable, which beats this file.
A setting that is commented out is unset, and its value is only an example.
Unset rules and styles are each game's own.`

// asFile writes the choices as a settings file that gives the same choices.
func (c *choices) asFile() string {
	var file strings.Builder
	file.WriteString(comment(filePreface))
	for _, sec := range c.sections() {
		fmt.Fprintf(&file, "\n# --- %s ---\n", sec.title)
		for _, s := range sec.settings {
			file.WriteString("\n" + comment(s.help+" Use "+s.allowed+"."))
			literal, isSet := s.show()
			if !isSet {
				file.WriteString("# ")
			}
			fmt.Fprintf(&file, "%s = %s\n", s.key(), literal)
		}
	}
	return file.String()
}

func comment(text string) string {
	const width = 98
	return "# " + strings.ReplaceAll(lipgloss.Wrap(text, width, ""), "\n", "\n# ") + "\n"
}
