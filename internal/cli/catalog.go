package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"sshindig/internal/catalog"
)

// CatalogCmd lists what a host can choose.
type CatalogCmd struct {
	Kind   string   `placeholder:"KIND" help:"Only this kind: format, countdown, results, hudLayout, hillLook, look, game or map."`
	Tag    []string `placeholder:"TAG" help:"Only entries with this tag. Repeat it to ask for all of several."`
	AnyTag []string `placeholder:"TAG" help:"Only entries with at least one of these tags."`
	Tags   bool     `help:"List the tags in use instead."`
	JSON   bool     `help:"Print a JSON array."`
}

// Run prints the entries that pass the filters, or their tags.
func (c *CatalogCmd) Run(env *Env) error {
	entries, err := catalog.Filter{Kind: c.Kind, AllTags: c.Tag, AnyTags: c.AnyTag}.Entries()
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(env.Stdout)
	encoder.SetIndent("", "  ")
	switch {
	case c.Tags && c.JSON:
		return encoder.Encode(catalog.TagsOf(entries))
	case c.JSON:
		return encoder.Encode(entries)
	case len(entries) == 0:
		_, err = fmt.Fprintln(env.Stderr, "Nothing in the catalog has those tags.")
		return err
	case c.Tags:
		_, err = fmt.Fprintln(env.Stdout, strings.Join(catalog.TagsOf(entries), "\n"))
		return err
	}
	table := tabwriter.NewWriter(env.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "KIND\tID\tTAGS\tDESCRIPTION")
	for _, e := range entries {
		about := e.Description
		if len(e.Aliases) > 0 {
			about += " Also spelled " + catalog.Join(e.Aliases) + "."
		}
		if e.Kind == catalog.Game {
			about += fmt.Sprintf(" Formats: %s. Maps: %s.", catalog.Join(e.Formats), catalog.Join(e.Maps))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", e.Kind, e.ID, strings.Join(e.Tags, ","), about)
	}
	return table.Flush()
}
