using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Astar;
using Astar.Native;
using static Expect;

// The raw layer is generated, so these hold its output, and the hand-written twins of C's structs,
// against the C compiler and the built library.
static class HeaderTests
{
    const BindingFlags Statics = BindingFlags.Public | BindingFlags.Static;

    static string Header => File.ReadAllText("include/astar.h");

    public static void TheCompilerAgreesOnValuesSizesAndOffsets()
    {
        Equal("", CompilerErrors(Header));
        True(CompilerErrors(Header.Replace("STALE 4", "STALE 9")).Contains("ASTAR_STALE"));
        string padded = Header.Replace("uint64_t max_cost;", "_Alignas(32) uint64_t max_cost;");
        True(CompilerErrors(padded).Contains("offsetof(AstarOptions"));
    }

    public static void EveryConstantAndFunctionIsBound()
    {
        Items("", Names(@"#define (ASTAR_\w+) ").Concat(Names(@"\b(astar_\w+)\("))
            .Except(typeof(AstarApi).GetMembers(Statics).Select(member => member.Name)));
        Marshal.PrelinkAll(typeof(AstarApi));
    }

    public static void TheSafeLayerUsesAllOfTheRawOne()
    {
        var files = new[] { "Core", "Gameplay" }
            .SelectMany(folder => Directory.GetFiles("bindings/unity/Runtime/" + folder, "*.cs"));
        string code = string.Concat(files.Select(File.ReadAllText));
        var unused = typeof(AstarApi).GetMembers().Select(member => member.Name)
            .Where(name => Regex.IsMatch(name, "^(astar|ASTAR)_(?!VERSION)"))
            .Where(name => !Regex.IsMatch(code, $@"\b{name}\b"));
        // A path is always found into a handle and restored whole, and an enum names itself.
        Items("astar_find astar_path_assign astar_status_name", unused.OrderBy(name => name));
    }

    static IEnumerable<string> Names(string pattern) =>
        Regex.Matches(Header, pattern).Cast<Match>().Select(match => match.Groups[1].Value);

    static IEnumerable<string> Assertions()
    {
        foreach (var constant in typeof(AstarApi).GetFields(Statics))
        {
            string suffix = constant.FieldType == typeof(ulong) ? "ull" : "";
            yield return Assertion(constant.Name, constant.GetRawConstantValue() + suffix);
        }
        foreach (string name in Names(@"struct (\w+) \{"))
        {
            Assembly runtime = typeof(NavGrid).Assembly;
            Type type = runtime.GetType("Astar.Native." + name)
                ?? runtime.GetType("Astar." + name.Replace("Astar", "Nav"));
            yield return Assertion($"sizeof({name})", Marshal.SizeOf(type));
            var all = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;
            foreach (var field in type.GetFields(all))
            {
                string member = Regex.Replace(field.Name, @"\B[A-Z]", "_$0").ToLowerInvariant();
                var offset = Marshal.OffsetOf(type, field.Name);
                yield return Assertion($"offsetof({name}, {member})", offset);
            }
        }
    }

    static string Assertion(string expression, object value) =>
        $"\n_Static_assert(({expression}) == {value}, \"C# has {value} for {expression}\");";

    static string CompilerErrors(string header)
    {
        var command = new ProcessStartInfo("cc", "-std=c11 -fsyntax-only -xc -")
        {
            UseShellExecute = false,
            RedirectStandardInput = true,
            RedirectStandardError = true,
        };
        using (var compiler = Process.Start(command))
        {
            var errors = compiler.StandardError.ReadToEndAsync();
            compiler.StandardInput.Write(header + string.Concat(Assertions()));
            compiler.StandardInput.Close();
            compiler.WaitForExit();
            return compiler.ExitCode == 0 ? "" : "Refused: " + errors.Result;
        }
    }
}
