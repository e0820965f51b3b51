package ruleset

import (
	"reflect"

	"github.com/fogline/fogline/internal/wordlist"
	"github.com/fogline/fogline/sim/rules"
)

func (r *reader) readWords(n *node) (words rules.Words) {
	r.readSettings(n, reflect.ValueOf(&words).Elem(), "words")
	r.checkWords(n.find("banned"), wordlist.CheckEntry)
	r.checkWords(n.find("reserved"), wordlist.CheckEntry)
	r.checkWords(n.find("allowed"), wordlist.CheckException)
	return words
}

func (r *reader) checkWords(list *entry, check func(string) error) {
	if list == nil {
		return
	}
	for _, item := range list.value.asList() {
		if item.form != scalar || !r.spendWork(item.location, 1) {
			continue // It has been reported.
		}
		if err := check(item.text); err != nil {
			r.report(item.location, "%s: %.70q %v", list.key, item.text, err)
		}
	}
}
