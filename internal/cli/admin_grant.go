package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/operator"
)

type accountGrantCmd struct {
	prints[operator.Receipt]
	accountArg
	Amount   signedAmount `arg:"" help:"How much to add, or to take if it is negative, such as -500."`
	Op       string       `required:"" placeholder:"KEY" help:"Idempotency key of up to 200 bytes. Repeating a grant under the same key changes nothing."`
	Reason   string       `placeholder:"TEXT" help:"What the player's ledger says, in up to 200 bytes."`
	Currency string       `xor:"goods" placeholder:"NAME" help:"Change this currency instead of the balance."`
	Item     string       `xor:"goods" placeholder:"NAME" help:"Give or take this item."`
	Bundle   string       `xor:"goods" placeholder:"NAME" help:"Give this bundle, AMOUNT times."`
	Loot     string       `xor:"goods" placeholder:"NAME" help:"Roll this loot table, AMOUNT times."`
	Game     string       `placeholder:"NAME" help:"The game that has it. Default: the first that does."`
	Partial  bool         `help:"Take what there is, or give what fits, instead of refusing."`
}

func (*accountGrantCmd) Help() string {
	return "To undo a grant, grant the opposite amount under a new --op."
}

func (cmd *accountGrantCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	request := operator.TransactionRequest{Key: cmd.Op, Reason: cmd.Reason, Game: cmd.Game, Partial: cmd.Partial}
	goods := map[string]int64{cmp.Or(cmd.Currency, cmd.Item, cmd.Bundle, cmd.Loot, economy.Balance): int64(cmd.Amount)}
	switch {
	case cmd.Item != "":
		request.Items = goods
	case cmd.Bundle != "":
		request.Bundles = goods
	case cmd.Loot != "":
		request.Loot = goods
	default:
		request.Currencies = goods
	}
	receipt, err := service.Transact(ctx, cmd.Account, request)
	if err != nil {
		return err
	}
	granted := "granted"
	if receipt.Repeat {
		granted = "had already granted"
	}
	if request.Currencies[economy.Balance] != 0 {
		return cmd.report(out, receipt, "%s %d to %s, which made the balance %d",
			granted, receipt.Amount, receipt.ID, receipt.Balance)
	}
	changes := economy.Changes{Currencies: receipt.Currencies, Items: receipt.Items}
	if changes.IsZero() {
		return cmd.report(out, receipt, "%s nothing to %s", granted, receipt.ID)
	}
	return cmd.report(out, receipt, "%s %s to %s, which left %s",
		granted, changes, receipt.ID, listAmounts(receipt.CurrenciesAfter, receipt.ItemsAfter))
}

func listAmounts(groups ...map[string]int64) string {
	var parts []string
	for _, amounts := range groups {
		for _, name := range slices.Sorted(maps.Keys(amounts)) {
			parts = append(parts, fmt.Sprint(name, " ", amounts[name]))
		}
	}
	return strings.Join(parts, ", ")
}

// minusSign is the typographic one, which kong does not take for the start of a flag.
const minusSign = "−"

// A signedAmount is a whole number that may start with minusSign.
type signedAmount int64

// Decode implements kong.MapperValue.
func (a *signedAmount) Decode(ctx *kong.DecodeContext) error {
	token, err := ctx.Scan.PopValue("amount")
	if err != nil {
		return err
	}
	text := strings.Replace(token.String(), minusSign, "-", 1)
	amount, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return fmt.Errorf("%.40q is not a whole number, such as 500 or -500", text)
	}
	*a = signedAmount(amount)
	return nil
}

var negativeNumber = regexp.MustCompile(`^-\.?\d`)

// protectNegativeAmount lets people type "account grant Ann -500". Kong would read that as the flag -5.
func protectNegativeAmount(model *kong.Application, args []string) []string {
	args = slices.Clone(args)
	command := model.Node
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		child := slices.IndexFunc(command.Children, func(n *kong.Node) bool { return n.Name == args[i] })
		switch {
		case child >= 0:
			command = command.Children[child]
		case takesValue(command, args[i]):
			i++
		case command.Path() == "admin account grant" && negativeNumber.MatchString(args[i]):
			args[i] = minusSign + args[i][1:]
		}
	}
	return args
}

// takesValue reports whether an argument is a flag whose value is the next argument.
func takesValue(command *kong.Node, arg string) bool {
	return slices.ContainsFunc(slices.Concat(command.AllFlags(false)...), func(flag *kong.Flag) bool {
		return arg == "--"+flag.Name && !flag.IsBool()
	})
}

type accountLedgerCmd struct {
	lists[operator.LedgerLine]
	accountArg
	Limit int `default:"50" help:"The most lines to list."`
}

func (cmd *accountLedgerCmd) Validate() error {
	if cmd.Limit < 1 {
		return errors.New("--limit must be above zero")
	}
	return nil
}

var ledgerTable = display.Table[operator.LedgerLine]{
	Heading: "TIME KIND DETAIL CHANGES BALANCE BY REASON",
	Cells: func(line operator.LedgerLine) []any {
		changes := economy.Changes{Currencies: map[string]int64{}, Items: line.Items}
		maps.Copy(changes.Currencies, line.Currencies)
		if line.Amount != 0 {
			changes.Currencies[economy.Balance] = line.Amount
		}
		when := time.Unix(line.Time, 0).UTC().Format(time.RFC3339)
		return []any{when, line.Kind, cmp.Or(line.Detail, line.Game), changes, line.Balance, line.By, line.Reason}
	},
}

func (cmd *accountLedgerCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	lines, err := service.Ledger(ctx, cmd.Account, cmd.Limit)
	if err != nil {
		return err
	}
	return cmd.list(out, ledgerTable, lines)
}

// printGoods prints an account's other currencies and its counted items, if it has any.
func printGoods(out *output, account operator.AccountSummary) error {
	if len(account.Currencies) > 0 {
		if err := out.printLine("currencies: %s", listAmounts(account.Currencies)); err != nil {
			return err
		}
	}
	for _, game := range slices.Sorted(maps.Keys(account.Inventories)) {
		if err := out.printLine("items in %s: %s", game, listAmounts(account.Inventories[game])); err != nil {
			return err
		}
	}
	return nil
}
