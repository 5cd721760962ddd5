use super::{Scalar, Scope};

/// Something that an expression can call.
pub(super) struct Function {
    pub name: &'static str,
    pub arguments: usize,
    pub body: fn(&[Scalar], &mut Scope<'_>) -> Scalar,
}

/// A function of numbers that gives a number.
macro_rules! numeric {
    ($name:literal, |$scope:pat_param $(, $argument:ident)*| $body:expr) => {
        Function {
            name: $name,
            arguments: <[&str]>::len(&[$(stringify!($argument)),*]),
            body: |given, $scope| {
                let [$($argument),*] = std::array::from_fn(|index| given[index].as_number());
                Scalar::number($body)
            },
        }
    };
}

const fn of_one(name: &'static str, body: fn(&[Scalar], &mut Scope<'_>) -> Scalar) -> Function {
    Function { name, arguments: 1, body }
}

pub(super) static FUNCTIONS: &[Function] = &[
    of_one("visited", |given, scope| Scalar::Bool(scope.memory.visits(&given[0].to_string()) > 0)),
    of_one("visited_count", |given, scope| Scalar::number(scope.memory.visits(&given[0].to_string()).into())),
    of_one("has_any_content", |given, scope| Scalar::Bool(scope.can_enter(&given[0].to_string()))),
    of_one("string", |given, _| Scalar::text(&given[0].to_string())),
    of_one("format_invariant", |given, _| Scalar::text(&given[0].to_string())),
    of_one("bool", |given, _| {
        Scalar::Bool(given[0].is_true() && !given[0].to_string().eq_ignore_ascii_case("false"))
    }),
    numeric!("number", |_, n| n),
    numeric!("random", |scope| scope.fraction()),
    numeric!("random_range", |scope, a, b| scope.whole_between(a.min(b).ceil(), a.max(b).floor())),
    numeric!("random_range_float", |scope, a, b| a + (b - a) * scope.fraction()),
    numeric!("dice", |scope, sides| scope.whole_between(1.0, sides.floor())),
    numeric!("min", |_, a, b| a.min(b)),
    numeric!("max", |_, a, b| a.max(b)),
    numeric!("round", |_, n| n.round()),
    numeric!("round_places", |_, n, places| round_to(n, places)),
    numeric!("floor", |_, n| n.floor()),
    numeric!("ceil", |_, n| n.ceil()),
    numeric!("inc", |_, n| n.floor() + 1.0),
    numeric!("dec", |_, n| n.ceil() - 1.0),
    numeric!("decimal", |_, n| n.fract()),
    numeric!("int", |_, n| n.trunc()),
];

fn round_to(number: f64, places: f64) -> f64 {
    let scale = libm::pow(10.0, places.round().clamp(-15.0, 15.0));
    (number * scale).round() / scale
}
