use proptest::{prelude::*, test_runner::RngSeed};
use shared::{
    games::interplayer::tolerance::{Budget, Error, Expected, Machine, Problem, Token, compile, lay_out, tokenise},
    language::Language,
};

fn run(source: &str, inputs: &[i64]) -> Result<Vec<i64>, Error> {
    let run = Machine::new(&compile(&tokenise(source)?)?, inputs, Budget::STAGE).run();
    run.error.map_or(Ok(run.outputs), Err)
}

fn formatted(source: &str) -> String {
    lay_out(&tokenise(source).unwrap()).iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

const BINARY: &str = "n = input p = 1 r = 0 while n r += n % 2 * p p *= 10 n = n // 2 end output r";

#[test]
fn the_examples_in_the_rules() {
    assert_eq!(run("output input * 10", &[6]), Ok(vec![60]));
    assert_eq!(run("input 2 * = a output a", &[21]), Ok(vec![42]));
    assert_eq!(run("1 1 + = a output a", &[]), Ok(vec![2]));
    assert_eq!(run(BINARY, &[6]), Ok(vec![110]));
}

#[test]
fn expressions_mean_what_they_mean_in_python() {
    for (expression, value) in [
        ("2 + 3 * 4 - 1", 13),
        ("20 - 5 - 3", 12),
        ("- 7 // 2", -4),
        ("7 // - 2", -4),
        ("- 7 // - 2", 3),
        ("- 7 % 3", 2),
        ("7 % - 3", -2),
        ("- 6 % 3", 0),
        ("- - 3 * ( 1 + 1 )", 6),
        ("3 > 2 > 1", 1),
        ("( 3 > 2 ) > 1", 0),
        ("2 < 1 < 1 // 0", 0),
        ("not 1 == 2", 1),
        ("not not 5", 1),
        ("0 or 5", 5),
        ("3 and 5", 5),
        ("0 and 1 // 0", 0),
        ("2 or unset", 2),
        ("1 or 0 and 0", 1),
        ("( - 9223372036854775807 - 1 ) % - 1", 0),
    ] {
        assert_eq!(run(&format!("output {expression}"), &[]), Ok(vec![value]), "{expression}");
    }
    assert_eq!(run("output 1 < input < 9 output input", &[5, 7]), Ok(vec![1, 7]));
}

#[test]
fn statements_begin_where_expressions_stop() {
    for (source, outputs) in [
        ("", vec![]),
        ("a = 1 2 3 + = b output a output b", vec![1, 5]),
        ("a = 4 b = a a 1 < = c b -= c - 1 output b", vec![5]),
        ("if 0 elif 0 output 1 elif 2 output 2 else output 3 end output 4", vec![2, 4]),
        ("if 0 else if 1 output 1", vec![1]),
        ("a = 0 while a < 2 a += 1 while 1 output a if a break", vec![1, 2]),
    ] {
        assert_eq!(run(source, &[]), Ok(outputs), "{source}");
    }
}

#[test]
fn errors_name_their_token() {
    use Problem::*;
    for (source, at, problem) in [
        ("output -1", 1, UnknownToken),
        ("output 9223372036854775808", 1, Overflow),
        ("output 1 + not 2", 3, Expected(self::Expected::Value)),
        ("output ( 1 output", 3, Expected(self::Expected::Close)),
        ("- 1 = a", 0, Expected(self::Expected::Statement)),
        ("1 2 and = a", 2, Expected(self::Expected::StackItem)),
        ("1 += a", 1, Expected(self::Expected::StackItem)),
        ("1 = 2", 2, Expected(self::Expected::Name)),
        ("1 + = a", 1, TooFewValues),
        ("1 2 = a", 2, TooManyValues(2)),
        ("output 1 end", 2, Stray),
        ("if 1 break", 2, Stray),
        ("while 1 else", 2, Stray),
        ("if 1 else elif 1", 3, Stray),
        ("output 9223372036854775807 + 1", 2, Overflow),
        ("a = - 9223372036854775807 - 1 output a // - 1", 8, Overflow),
        ("a = - 9223372036854775807 - 1 output - a", 7, Overflow),
        ("output 1 % 0", 2, DivisionByZero),
        ("a += 1", 0, UnsetName),
        ("output input", 1, NoMoreInput),
        ("while 1 output 1", 2, TooManyOutputs(32)),
        ("while 1", 0, OutOfSteps(10_000)),
        (&format!("output {}", "( ".repeat(1000)), 65, TooDeep),
        (&"if 1 ".repeat(900), 128, TooDeep),
        (&"output 1 ".repeat(5000), 2000, TooLong),
    ] {
        let error = run(source, &[]).unwrap_err();
        assert_eq!(
            (error.at, error.problem, error.token.as_deref()),
            (at, problem, source.split(' ').nth(at)),
            "{source:.40}"
        );
    }
    let message = |source| run(source, &[]).unwrap_err().describe(Language::ENGLISH);
    assert_eq!(message("output *"), "Token 2, “*”: expected a value.");
    assert_eq!(message("a = 1 +"), "The program is unfinished: expected a value.");
}

#[test]
fn programs_are_laid_out_as_python_even_unfinished() {
    assert_eq!(
        formatted(BINARY),
        "n = input\np = 1\nr = 0\nwhile n:\n    r += n % 2 * p\n    p *= 10\n    n = n // 2\nend\noutput r"
    );
    assert_eq!(
        formatted("if - ( a - 1 ) output 1 elif b else if a <"),
        "if -(a - 1):\n    output 1\nelif b:\nelse:\n    if a <"
    );
    assert_eq!(formatted("a b + c * = d 1 2"), "a b + c * = d  # d = (a + b) * c\n1 2");
    assert_eq!(formatted("end ) = output"), "end\n) =\noutput");
}

/// One expression in postfix and in bracketed infix.
fn expression() -> impl Strategy<Value = (String, String)> {
    let value = prop_oneof!["[0-9]", "input", "x", "4611686018427387904"].prop_map(|value| (value.clone(), value));
    value.prop_recursive(5, 24, 2, |inner| {
        (inner.clone(), inner, r"\+|-|\*|//|%|==|!=|<|<=|>|>=").prop_map(|(left, right, operator)| {
            (format!("{} {} {operator}", left.0, right.0), format!("( {} {operator} {} )", left.1, right.1))
        })
    })
}

fn token() -> impl Strategy<Value = Token> {
    let fixed = prop::sample::select(Token::FIXED).prop_map(|(_, token)| token);
    prop_oneof![3 => fixed, 2 => "[ab012]|9223372036854775807".prop_map(|text| text.parse().unwrap())]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_stack_statement_equals_its_infix_form((postfix, infix) in expression(), inputs in prop::collection::vec(-9..9_i64, 6)) {
        let outcome = |statement: &str| run(&format!("x = - 3 {statement} output a"), &inputs).map_err(|error| error.problem);
        let statement = format!("0 {postfix} + = a");
        prop_assert_eq!(outcome(&statement), outcome(&format!("a = {infix}")));
        let meaning = lay_out(&tokenise(&statement).unwrap()).remove(0).meaning.unwrap();
        prop_assert_eq!(outcome(&statement), outcome(&meaning.replace('(', "( ").replace(')', " )")));
    }

    /// Random tokens seldom get far, so each is also tried as the next of a program that is kept free of errors.
    #[test]
    fn no_token_sequence_panics_or_loses_a_token(tokens in prop::collection::vec(token(), 0..120)) {
        let mut program = Vec::new();
        for token in &tokens {
            program.push(token.clone());
            match compile(&program) {
                Ok(code) => {
                    let run = Machine::new(&code, &[1, -1], Budget { steps: 200, outputs: 8 }).run();
                    prop_assert!(run.steps <= 200);
                }
                Err(error) if error.token.is_some() => drop(program.pop()),
                Err(_) => {}
            }
        }
        for tokens in [tokens, program] {
            prop_assert!(compile(&tokens).err().is_none_or(|error| error.at <= tokens.len()));
            prop_assert!(lay_out(&tokens).into_iter().flat_map(|line| line.pieces).map(|piece| piece.token).eq(tokens));
        }
    }
}
