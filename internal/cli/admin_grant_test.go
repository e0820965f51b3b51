package cli

import (
	"strings"
	"testing"
)

func TestAGrantTakesANegativeAmountAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]signedAmount{
		"admin account grant Ann -500 --op k":                     -500,
		"admin account grant --op k Ann -500":                     -500,
		"admin account grant Ann --op k -500":                     -500,
		"admin account grant Ann --partial -500 --op k":           -500,
		"admin --operator account account grant Ann -5 --op k":    -5,
		"admin account grant --op k -- Ann -500":                  -500,
		"admin account grant Ann −500 --op k":                     -500,
		"admin account grant Ann +010 --op k --reason=-5":         10,
		"admin account grant Ann -1.5 --op k":                     0,
		"admin account grant Ann 5 --op -5":                       0,
		"admin account grant Ann 5 --op k --item a --currency b":  0,
		"admin account grant Ann -99999999999999999999999 --op k": 0,
	} {
		commands := &root{}
		parser := newParser(commands)
		_, err := parser.Parse(protectNegativeAmount(parser.Model, strings.Fields(line)))
		grant := commands.Admin.Account.Grant
		if (err != nil) != (want == 0) || err == nil && (grant.Amount != want || grant.Account != "Ann") {
			t.Errorf("%s gave %+v: %v", line, grant, err)
		}
	}
}
