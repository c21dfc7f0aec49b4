//! Language models behind one trait, with the reply cache and the budget.
